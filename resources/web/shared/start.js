// Every page starts here, so that its words are at hand before any of its own code runs.

import { keepFocus } from "./focus.js";
import { loadLanguage } from "./language.js";
import { announceNews } from "./news.js";
import { takeAnyDigits } from "./script.js";

keepFocus();
announceNews();
takeAnyDigits();
loadLanguage().then(() => import(`../${document.documentElement.dataset.page}/main.js`));
