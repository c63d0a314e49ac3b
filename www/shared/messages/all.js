// The embed and the package make no requests, so they carry every language.

import { tables } from "./index.js";
import { element as de } from "./languages/de.json";
import { element as es } from "./languages/es.json";
import { element as fr } from "./languages/fr.json";
import { element as ja } from "./languages/ja.json";
import { element as pt } from "./languages/pt.json";
import { element as zh } from "./languages/zh.json";

Object.assign(tables, { fr, es, de, pt, ja, zh });
