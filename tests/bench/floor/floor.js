// The least that a tally page can do: twenty buttons, and each tap written to IndexedDB.
navigator.serviceWorker.register("sw.js");

const opening = indexedDB.open("floor");
opening.onupgradeneeded = () => opening.result.createObjectStore("rolls", { autoIncrement: true });
opening.onsuccess = () => {
  const count = document.querySelector("p");
  for (let face = 1; face <= 20; face++) {
    const button = document.createElement("button");
    button.textContent = button.value = face;
    button.onpointerup = () => {
      count.textContent = Number(count.textContent) + 1;
      opening.result
        .transaction("rolls", "readwrite", { durability: "strict" })
        .objectStore("rolls")
        .add(face);
    };
    document.querySelector("main").append(button);
  }
};
