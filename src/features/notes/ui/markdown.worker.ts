import { lexMarkdown } from "../model/markdown/lex.ts";

addEventListener("message", ({ data }: MessageEvent<string[]>) => postMessage(data.map(lexMarkdown)));
