// Starts the page that a game server serves.

import { Connection } from "./connection.js";
import { start } from "./main.js";

start(Connection);
