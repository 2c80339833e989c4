import { readdirSync, readFileSync } from "node:fs";

/**
 * The licences of bundled packages, which must travel with their code.
 * @param {...string} names
 */
export const licences = (...names) =>
  names
    .map((name) => {
      const file = readdirSync(`node_modules/${name}`).find((it) => /^LICEN[CS]E$/.test(it));
      return `/*! ${name}\n${readFileSync(`node_modules/${name}/${file}`)} */\n`;
    })
    .join("");
