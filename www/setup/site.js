// The address that a link to the page starts with.

import { mailable, writeLink } from "./link.js";

/** @import { Setup } from "./setup.js" */

/** @param {Setup} setup */
const baseOf = ({ site }) => site || location.href.split("#")[0];

/** @param {Setup} setup In the hosted copy, if one is named. */
export const addressOf = (setup) =>
  `${baseOf(setup)}#${mailable(writeLink({ ...setup, site: "" }))}`;

/** @param {Setup} setup Whether nobody else could open that address. */
export const isPrivate = (setup) =>
  !/^https?:\/\/(?!(localhost|127\.[\d.]+|\[::1\])[:/])/.test(baseOf(setup));
