import { scriptBuilder } from "../../engine/script";

export const builder = scriptBuilder((text) => text);
