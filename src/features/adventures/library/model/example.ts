export const EXAMPLE_NAME = "The Drowned Mint";

export const EXAMPLE_KEY = `# The Drowned Mint

For five characters of level 1. The river took the old mint in one night. Smugglers now hold the ground floor, and the drowned coiners still work below.

Procedure: Every second turn, roll 1d6. On a 1, something comes.

Wandering monsters (d6)

1-2. 1d4+1 smugglers (AC 7, HD 1, ML 7) rolling a cask
3-4. 2d4 giant rats (AC 7, HD 1/2, ML 8), soaking wet
5. A drowned coiner (AC 8, HD 2, ML 12), counting aloud
6. The water rises a foot for 1d6 turns

## Level 1: The Works

### 1. Gate
A portcullis, rusted half open.
Advice: Let the players hear hammering from below before they enter.
Exits: outside, arch to 2

### 2. Yard
Nettles and a toppled crane. Smoke leaks from the shutters of Area 3.
Exits: arch to 1, west door to 3, east door to 6

### 3. Guardroom
Dice, cheese and a smoking stove.
Monsters: 4 smugglers (AC 7, HD 1, hp 6, 5, 4, 3, ML 7).
Treasure: 60 gp and 400 sp on the table.
Exits: 2, 4

### 4. Long Gallery
Portraits of mint masters. The last frame is hinged.
Exits: 3, 8, secret door to 5

### 5. Master's Closet
Unknown to the smugglers.
Treasure: Ivory scales worth 450 gp, 3 garnets worth 100 gp each.
Magic: Potion of water breathing.
Exits: secret door to 4

### 6. Weighing Room
A balance big enough to stand in.
Procedure: Unequal weights in the pans ring a bell, heard in Area 9.
Exits: 2, 7

### 7. Charcoal Store
Black dust, ankle deep.
Exits: 6, 8, chute to 14 (one-way)

### 8. Furnace Hall
Three cold furnaces. Rummaging turns up (d4):
1. Tongs, still warm
2. A nest of rats
3. A note: "Never pay the ferryman twice"
4. Slag
Exits: 4, 7, 9, stairs down to 11

### 9. Captain's Office
Charts and stolen brandy.
Monsters: Captain Teal (AC 5, HD 3, hp 14, ML 9) and 2 smugglers (AC 7, HD 1, hp 5, 4, ML 7).
Treasure: 900 gp in a sea chest.
Advice: She wants the dies from Area 19, and will trade maps for them.
Exits: 8, 10

### 10. Water Stair
A skiff, tied under willows.
Exits: 9, outside

## Level 2: The Vaults

### 11. Landing
Black water, knee deep from here on.
Procedure: Wading halves speed.
Exits: stairs up to 8, 12, 15

### 12. Rolling Mill
The rollers turn by themselves.
Exits: 11, 13

### 13. Coining Floor
Hammers rise and fall in time.
Monsters: 6 drowned coiners (AC 8, HD 2, ML 12). They ignore anyone who keeps the beat.
Treasure: 2d6×100 gp, newly struck.
Exits: 12, 14, 16

### 14. Sump
Chest deep.
Monsters: Giant eel (AC 6, HD 4, hp 19, ML 8).
Treasure: Gold torc worth 700 gp.
Exits: 13, secret culvert to 18

### 15. Assay Room
Acids on a high shelf.
Procedure: A jolt spills them, for 2d6+1 damage.
Magic: Scroll of light, dagger +1.
Exits: 11, 16

### 16. Counting Hall
Ledgers drift like lily pads.
Exits: 13, 15, iron door to 17

### 17. Warden's Lock
Two doors. Only one opens at a time.
Monsters: Brass warden (AC 3, HD 4, hp 22, ML 12). It asks for a receipt.
Advice: Any page from Area 16 will do.
Exits: 16, 18

### 18. Strongroom
Burst coffers under the silt.
Treasure: 3,200 gp and 9,000 sp.
Exits: 17, 19, secret culvert to 14

### 19. Die Vault
Every face the realm has had, in reverse.
Monsters: The mint master, a wight (AC 5, HD 3*, hp 16, ML 12).
Treasure: Royal dies worth 2,500 gp.
Exits: 18, 20

### 20. Coiners' Shrine
A dry altar. Return one coin, and the hammering stops for ever.
Treasure: Silver lamp worth 300 gp.
Magic: Ring of protection +1.
Exits: 19
`;
