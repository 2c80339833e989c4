/** From one to trace by hand to one that explodes. The first is the default. */
export const EXAMPLES = [
  { title: "Nine letters", input: "car\note\ndsn\n\nwords: cat, car, care, cow, ten" },
  { title: "Four letters", input: "on\nte\n\nwords: on, one, net, toe" },
  {
    title: "With diagonals",
    input:
      "sear\ntrni\naled\npimo\n\nwords: sea, sear, star, stale, strap, rain, rained, rind, lime, limo, model, mile, pile, plate, dome, dear, earn, nerd, tale, talent",
    moves: 8,
  },
  {
    title: "Almost a word, everywhere",
    input: `${"aaaaaa\n".repeat(6)}\nwords: ${"a".repeat(19)}b`,
  },
];
