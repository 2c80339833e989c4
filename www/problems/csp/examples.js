/** From one to trace by hand to the puzzles. The first is the default. */
export const EXAMPLES = [
  {
    title: "Four variables",
    input: `# Variables, and their values
A, B, C in 1..3
D in {2, 4}

# Constraints
A > B
B != C
A + C = D`,
  },
  {
    title: "Inequalities",
    input: `A, B, C, D in 1..4
A < B < D
C > A
abs(B - C) = 1
C != D`,
  },
  {
    title: "Class scheduling",
    input: `# Who teaches each class?
Logic in {Ada, Bo}
Graphs in {Ada}
Robots in {Ada, Bo, Cy}
Vision in {Bo, Cy}
Games in {Ada, Bo}

# These overlap in time
Logic != Graphs
Logic != Robots
Graphs != Robots
Robots != Vision
Vision != Games`,
  },
  {
    title: "Scheduling jobs",
    input: `# When does each job start?
Chop, Boil, Fry, Serve in 0..6
Chop + 1 <= Boil
Chop + 1 <= Fry
Boil + 2 <= Serve
Fry + 3 <= Serve

# There is only one burner
Boil + 2 <= Fry or Fry + 3 <= Boil`,
  },
  {
    title: "AC-3 from a partial assignment",
    strategy: "arc-consistency",
    arcs: "each",
    input: `# WA and V have their colours already
WA in {green}
NT, SA, Q, NSW in {red, green, blue}
V in {red}

WA != NT; WA != SA; NT != SA
NT != Q; SA != Q; SA != NSW
SA != V; Q != NSW; NSW != V`,
  },
  {
    title: "A crossword",
    input: `# Four words round a square
Top in {bus, cat, sun}
Left in {bed, cow, sea}
Right in {net, sky, ten}
Low in {any, dot, win}

# The pairs that agree at each corner
(Top, Left) in {(bus, bed), (cat, cow), (sun, sea)}
(Top, Right) in {(bus, sky), (cat, ten), (sun, net)}
(Left, Low) in {(bed, dot), (cow, win), (sea, any)}
(Right, Low) in {(net, dot), (sky, any), (ten, win)}`,
  },
  {
    title: "Letter by letter",
    strategy: "arc-consistency",
    arcs: "each",
    input: `# A variable for each square. B2 is black.
A1, A2, A3, B1, B3, C1, C2, C3 in {a, b, e, n, o, t}

# Across
(A1, A2, A3) in {(b, a, t), (n, e, t), (o, n, e)}
(C1, C2, C3) in {(e, b, b), (o, a, t), (t, a, n)}
# Down
(A1, B1, C1) in {(a, n, t), (b, e, e), (n, o, t)}
(A3, B3, C3) in {(e, a, t), (t, e, n), (t, o, e)}`,
  },
  {
    title: "Five knights",
    input: `# A 3 by 3 board. 1 means a knight.
a1, a2, a3, b1, b2, b3, c1, c2, c3 in 0..1
a1 + a2 + a3 + b1 + b2 + b3 + c1 + c2 + c3 = 5

# No knight attacks another
a1 + b3 < 2; a1 + c2 < 2
a2 + c1 < 2; a2 + c3 < 2
a3 + b1 < 2; a3 + c2 < 2
b1 + c3 < 2; b3 + c1 < 2`,
  },
  {
    title: "Five tenants",
    input: `# Who lives on which floor? From SICP.
Baker, Cooper, Fletcher, Miller, Smith in 1..5
alldifferent(Baker, Cooper, Fletcher, Miller, Smith)
Baker != 5
Cooper != 1
Fletcher not in {1, 5}
Miller > Cooper
abs(Smith - Fletcher) != 1
abs(Fletcher - Cooper) != 1`,
  },
  { title: "TWO + TWO = FOUR", input: "TWO + TWO = FOUR" },
  { title: "SEND + MORE = MONEY", input: "SEND + MORE = MONEY" },
  {
    title: "A magic square",
    input: `A1, A2, A3, B1, B2, B3, C1, C2, C3 in 1..9
alldifferent(A1, A2, A3, B1, B2, B3, C1, C2, C3)

# Rows
A1 + A2 + A3 = 15
B1 + B2 + B3 = 15
C1 + C2 + C3 = 15
# Columns
A1 + B1 + C1 = 15
A2 + B2 + C2 = 15
A3 + B3 + C3 = 15
# Diagonals
A1 + B2 + C3 = 15
A3 + B2 + C1 = 15`,
  },
  {
    title: "The zebra puzzle",
    input: `# Which of five houses in a row has each?
Red, Green, Ivory, Yellow, Blue in 1..5
UK, Spain, Ukraine, Norway, Japan in 1..5
Coffee, Tea, Milk, Juice, Water in 1..5
Chess, Golf, Judo, Polo, Darts in 1..5
Dog, Snails, Fox, Horse, Zebra in 1..5

alldifferent(Red, Green, Ivory, Yellow, Blue)
alldifferent(UK, Spain, Ukraine, Norway, Japan)
alldifferent(Coffee, Tea, Milk, Juice, Water)
alldifferent(Chess, Golf, Judo, Polo, Darts)
alldifferent(Dog, Snails, Fox, Horse, Zebra)

UK = Red
Spain = Dog
Coffee = Green
Ukraine = Tea
Green = Ivory + 1
Chess = Snails
Golf = Yellow
Milk = 3
Norway = 1
abs(Judo - Fox) = 1
abs(Golf - Horse) = 1
Polo = Juice
Japan = Darts
abs(Norway - Blue) = 1`,
  },
];
