// The registry. The first is meant where none is named.

import { queens } from "./queens/index.js";
import { subsetSum } from "./subset-sum/index.js";

export const REGISTRY = [queens, subsetSum];
