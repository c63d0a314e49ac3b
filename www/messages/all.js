// The embed and the package make no requests, so they carry every language.

import { tables } from "./index.js";
import de from "./languages/de.json";
import es from "./languages/es.json";
import fr from "./languages/fr.json";
import ja from "./languages/ja.json";
import pt from "./languages/pt.json";
import zh from "./languages/zh.json";

Object.assign(tables, { fr, es, de, pt, ja, zh });
