import { useEffect, useState } from "preact/hooks";

/** What `load` gives for an input, and undefined until it has. It must not reject. */
export function useAwaited<In, Out>(input: In, load: (input: In) => Promise<Out>): Out | undefined {
  const [loaded, setLoaded] = useState<{ input: In; output: Out }>();
  useEffect(() => {
    let isWanted = true;
    void load(input).then((output) => isWanted && setLoaded({ input, output }));
    return () => {
      isWanted = false;
    };
  }, [input]);
  return loaded?.input === input ? loaded?.output : undefined;
}
