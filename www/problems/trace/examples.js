// What programs print, and the lines that make them do so.

export const EXAMPLES = [
  {
    title: "Choose and unchoose",
    input: `choose no
choose tab
conflict le
unchoose
choose table
solution no table
unchoose
unchoose
choose not
choose a
conflict ble
unchoose
choose able
solution not able
unchoose
unchoose
choose notable
solution notable
unchoose
`,
  },
  {
    title: "Indented calls",
    input: `permute("cat", "")
    permute("at", "c")
        permute("t", "ca")
            permute("", "cat")
cat
        permute("a", "ct")
            permute("", "cta")
cta
    permute("ct", "a")
        permute("t", "ac")
            permute("", "act")
act
        permute("c", "at")
            permute("", "atc")
atc
    permute("ca", "t")
        permute("a", "tc")
            permute("", "tca")
tca
        permute("c", "ta")
            permute("", "tac")
tac
`,
  },
];

/** @type {Record<string, string>} */
export const LINES_TO_COPY = {
  Java: `System.out.println("choose " + choice);
System.out.println("unchoose");
System.out.println("conflict " + choice);
System.out.println("solution " + answer);`,
  "C++": `std::cout << "choose " << choice << '\\n';
std::cout << "unchoose\\n";
std::cout << "conflict " << choice << '\\n';
std::cout << "solution " << answer << '\\n';`,
};
