import { scriptBuilder } from "../../engine/script";
import { prepare } from "./prepare";

export const builder = scriptBuilder(prepare);
