// Each key imitates a form in which adventures are printed or posted. `rooms` is "number=gold" for every room, in order.
export const KEYS = [
  {
    form: "a PDF with hard breaks, page numbers and stat blocks",
    rooms: "1=0 2=21.5 3=1250 4=0",
    text: `THE SALT WARRENS
An adventure for 4-6 characters of levels
1-3. The reeve offers 200 gp for proof.

RUMOUR TABLE (d4)
1. The miners dug too deep. (T)
2. A saint lies under the salt. (F)
3. Kobolds fear bells. (T)
4. The reeve is a wererat. (F)

KEY TO THE WARRENS
1. MINE HEAD: A winch leans over the shaft. Any
noise brings the guards from area
2. They arrive in 1-4 rounds.
2. GUARD POST: 6 kobolds (AC 7, HD 1/2, hp 3
each, #AT 1, D 1-4, MV (40'), Save NM, ML
6) dice here. Each carries 5 sp. A sack holds 12
gp and 65 sp.
14
3. CHIEF'S ROOM: The chief (AC 5, HD 2, hp
9, #AT 1, D 2-8, MV (40'), Save F 1, ML 8) wears a
gold chain worth 1,200
g.p. His chest holds 100 e.p.
4. EMPTY CAVE: Salt crusts the walls.`,
  },
  {
    form: "unpunctuated headings over bullets",
    rooms: "1=0 2=340 3=75 4=0",
    text: `Random Happenings
1 A bell tolls
2 Cold draught
3 1d4 ghouls
4 A lost pilgrim

Area Descriptions

1 Lychgate
Rotten timbers (carved with eels). Mud (fresh prints).
▶ North: Door to Area 2.

2 Vestry
3 Ghouls
AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), THAC0 18 [+1], MV 90' (30'), ML 9, XP 25
▶ Searching the robes: 40gp and a pearl (300gp).

3 Bell Loft
Ropes (frayed). Nest (3 silver spoons, 25gp each).

4 Ossuary
Skulls (stacked to the roof).`,
  },
  {
    form: "levels that restart, each with its wandering monsters",
    rooms: "1=0 2=100 3=0 1=50 2=2000",
    text: `DUNGEON LEVEL ONE
Wandering Monsters (1d4)
1. 2d4 giant rats
2. 1d6 bandits
3. 1 grey ooze
4. 1d3 stirges

1. Stairs. Wet steps go down.
2. Cistern. 1,000 sp lie under the water.
3. Shaft. A ladder leads to level 2, room 1.

DUNGEON LEVEL TWO
Wandering Monsters (1d3)
1. 1d4 zombies
2. 1 wight
3. 2d6 beetles

1. Shaft Foot. A dead thief has 10 pp.
2. Tomb. The crown is worth 2000 gold pieces.`,
  },
  {
    form: "sub-rooms under a room",
    rooms: "7=0 8=0 8a=15 8b=0 8c=60 9=5",
    text: `7. Gaol Door
Barred from outside.

8. Cells
Three cells line the wall.

8a. A skeleton hides 15 gp in its boot.
8b. Empty.
8c. A loose stone covers a garnet (60 gp).

9. Turnkey's Nook
A jar of 500 cp.`,
  },
  {
    form: "a table inside a room that runs on into the next room's number",
    rooms: "1=0 2=0 3=30 4=0 5=400",
    text: `1. Porch
Leaves.

2. Fountain
Whoever drinks rolls 1d4:
1. Heals 1d6 hit points.
2. Turns blue.
3. Sleeps for a day.
4. Speaks with fish.

3. Pantry
A tin holds 30 gp.

4. Gallery
Four portraits hang here:
1. A knight
2. A nun
3. A child
4. A hound

5. Study
An astrolabe (400 gp).`,
  },
  {
    form: "a blog with bold headings and summary lines",
    rooms: "1=0 2=262 3=900",
    text: `# The Heron's Barrow

**1) Entry.** Reeds hide the door.

**2) Offering room.** Bowls hold 120 sp and 2 amber beads worth 125 gp each.

*Total treasure: 262 gp*

**3) Burial.** The heron king wears a torc (700 gp) and a ring (200 gp).

**Treasure:** torc (700 gp), ring (200 gp)

## Treasure summary

Total treasure in the barrow: 1,162 gp.`,
  },
  {
    form: "a daily journal of rooms",
    rooms: "6=0 7=0 8=80 9=0 10=0",
    text: `Room 6.  Empty, but it smells of tar.

Room 7. Empty

Room 8.  Masked Warriors (AC 2, HD 2 each, MV 6"). They guard 80 GP.

Room 9.
Spiders enter through two secret doors.

Room10. Empty`,
  },
  {
    form: "lettered areas with boxed text and a conclusion",
    rooms: "A1=0 A2=57 A3=250 B1=0 B2=12",
    text: `Part 2: The Mill

A1. Yard
> Geese scatter as you open the gate.
A successful DC 12 Wisdom (Perception) check finds tracks.

A2. Kitchen
Two bandits eat here.
Treasure. The bandits carry 7 gp, and a potion of healing sits by a jade cup worth 50 gp.

A3. Loft
Treasure. A coffer holds five gems (50 gp each).

B1. Cellar Stairs
Slick with flour.

B2. Cellar
A purse has 12 gp.

Conclusion
The miller pays each character 100 gp.`,
  },
  {
    form: "a one-page dungeon with no titles",
    rooms: "1=0 2=0 3=35 4=0 5=600 6=0",
    text: `THE WELL OF TEETH
1: Rope ladder, 40' down.
2: 3 skeletons (HD 1, AC 7), rusty spears.
3: Pit trap. At the bottom, 35gp.
4: Empty.
5: Ogre asleep on 6000sp.
6: Stream, leads outside.`,
  },
  {
    form: "a generator's output",
    rooms: "1=0 2=46 3=0",
    text: `Room #1
North Entry	Stuck Wooden Door (10 hp)
→ Leads to room #2
Empty

Room #2
South Entry	Archway
→ Leads to room #1
East Entry	Secret Door
→ Leads to room #3
Monster	4 x Goblin
Treasure: 600 cp; 200 sp; 20 gp

Room #3
West Entry	Secret Door
Room Features	A cold forge`,
  },
  {
    form: "level-and-room numbers with a stat line under each",
    rooms: "1-1=0 1-2=33 1-3=0 2-1=500",
    text: `Area 1-1 – The Causeway: Black water laps at the stones.
Area 1-2 – Toll House: A troll counts 33 gp, and asks a toll of 5 gp a head.
Troll: Init +2; Atk claw +4 melee (1d6); AC 15; HD
4d8; hp 20; MV 30'; Act 1d20; SV Fort +4, Ref +1, Will
-1; AL C.
Area 1-3 – Stair: It winds down to area 2-1.
Area 2-1 – Vault: An idol of jet, worth 500 gp.`,
  },
  {
    form: "shared headings, hit point boxes and an appendix",
    rooms: "1=0 2-4=0 5=27 6=1000",
    text: `1. ENTRANCE:
A door of green bronze.

2-4. STOREROOMS:
All three are bare.

5. BARRACKS:
2 Orcs: AC 14, HD 1, #At 1, Dam 1d8, Mv 40', Sv F1, Ml 8
HP 6 ☐☐☐☐☐ ☐
4 ☐☐☐☐
The first orc has 17 gp; the second has 20 ep.

6. SHRINE:
The idol's eyes are two rubies, each worth 500 gp.

APPENDIX A: NEW MAGIC ITEMS
Lantern of Owls. It sheds grey light, and would sell for 3,000 gp.

Pre-generated characters
1. Berrin, Fighter 1, 12 gp
2. Osk, Thief 1, 4 gp`,
  },
  {
    form: "numbers alone on their lines",
    rooms: "1=0 2=90 3=0",
    text: `1
GATEHOUSE
The portcullis is stuck.
2
ARMOURY
A silvered helm, 90 gp.
3
WELL
Dry.`,
  },
  {
    form: "a Markdown table of rooms",
    rooms: "1=0 2=110 3=0",
    text: `| Room | Contents |
| --- | --- |
| 1 | Cobwebs. Trap: gas. |
| 2 | A spike. Treasure: 1000sp, 10gp. |
| 3 | Kobolds (7) |`,
  },
  {
    form: "rumours straight above the rooms, with no heading between",
    rooms: "1=0 2=45 3=0",
    text: `Rumours in the village
1. The abbot never died.
2. The bees are spies.
3. Nobody drinks from the well.
1. Gate. Ivy has pulled it down.
2. Hives. One hides 45 gp.
3. Well. It hums.`,
  },
  {
    form: "rooms whose text ends in dice",
    rooms: "1=0 2=0 3=8 4=0",
    text: `The party arrives at dusk, after a march of 1d4 days.

1. Ford. Cold and deep.
2. Hut. A hermit sleeps here.
3. Cairn. It covers 8 gp.
4. Cave. Bats.`,
  },
  {
    form: "a wandering monster table between two rooms of one level",
    rooms: "1=0 2=70 3=0 4=9",
    text: `1. LANDING. Boats knock together.

2. NET LOFT. A float is stuffed with 70 gp.

WANDERING MONSTERS
1. Giant crab (1-2)
2. Smuggler (1-6)
3. Gull swarm (1)

3. SMOKEHOUSE. Eels hang in rows.

4. ICE PIT. A frozen hand grips 90 sp.`,
  },
  {
    form: "a title in capitals that runs into its text",
    rooms: "1=0 2=150 3=0",
    text: `1 MUDDY HALL Boot prints lead east.
2 FEAST HALL A silver ewer (150gp) stands on the table.
3 MIDDEN Flies.`,
  },
  {
    form: "keyed places with asides in their headings",
    rooms: "1=0 2=320 3=0 4=12",
    text: `1 (20'x30') Antechamber - bare.
2 (10'x10') Closet - a fur cloak, 320gp value.
3 (40'x40') Hall - 12 pillars.
4 (10'x20') Privy - 12 gp down the hole.`,
  },
  {
    form: "steps of a puzzle in Markdown, and treasure as bullets",
    rooms: "1=0 2=565 3=0",
    text: `### 1 - Dial Room
To open the door:

1. Turn the dial left.
2. Press the moon.
3. Wait.

### 2 - Hoard
#### Treasure
- 1,500 sp
- 215 gp
- 4 agates (50 gp ea.)
- Total: 565 gp

### 3 - Way Out
Daylight.`,
  },
  {
    form: "a cave lettered by lair and numbered throughout",
    rooms: "1=0 2=18 3=0 4=240",
    text: `A. GOBLIN LAIR: The cave mouth is low. There is a 2 in 6 chance of an ambush.
1. GUARD POST: 4 goblins watch here.
2. COMMON ROOM: A pot hides 18 g.p.
(DM Note: goblin losses cannot be replaced.)
B. OGRE CAVE: It stinks.
3. DEN: Bones.
4. STORE: Two sacks hold 120 g.p. each.`,
  },
];
