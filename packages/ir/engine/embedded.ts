/*! The build includes the inflater of fflate: MIT licence, copyright Arjun Barrett. */
import { inflateSync } from "fflate";
import { bytesOf } from "../model/bytes.ts";

/** Bytes that the build has deflated and written as base64. A server's gzip does poorly on base64 of plain bytes. */
export function embeddedBytes(text: string): Uint8Array<ArrayBuffer> {
  return inflateSync(bytesOf(atob(text)));
}
