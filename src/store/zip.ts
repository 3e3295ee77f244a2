import { isUtf8 } from "node:buffer";
import zlib from "node:zlib";
import { type Entry, fromBufferPromise, getFileNameLowLevel, type ZipFile } from "yauzl";
import { checkSize, type SizeLimit, UNPACKED_LIMIT } from "../base/limits.js";
import { Refusal, refuse } from "../base/problem.js";
import { countFiles, type Tally } from "./tally.js";

export interface ZipEntry {
  /** Its folders, and then its own name. Nothing is ever written under this path. */
  readonly path: readonly string[];
  read(limit: SizeLimit): Promise<Uint8Array>;
}

const NAME_IS_UTF8 = 0x800;
const [STORED, DEFLATED] = [0, 8];

/** macOS and Linux write names as UTF-8 without setting the flag that says so. */
function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? NAME_IS_UTF8 : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/** The stated size is checked before anything is unpacked, and unpacking stops there, so a false one gains nothing. */
async function unpack(zip: ZipFile, archive: Buffer, entry: Entry, limit: SizeLimit, tally: Tally): Promise<Buffer> {
  const { uncompressedSize, compressedSize, compressionMethod } = entry;
  if (entry.isEncrypted()) refuse("unreadable", "It is locked with a password. Unpack the zip first.");
  if (compressionMethod !== STORED && compressionMethod !== DEFLATED)
    refuse("unreadable", "It is packed in a way that Rollcode cannot read. Unpack the zip first.");
  checkSize(uncompressedSize, limit);
  checkSize(tally.bytes + uncompressedSize, UNPACKED_LIMIT);
  tally.bytes += uncompressedSize;
  try {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const packed = archive.subarray(fileDataStart, fileDataStart + compressedSize);
    const bytes =
      compressionMethod === STORED ? packed : zlib.inflateRawSync(packed, { maxOutputLength: uncompressedSize + 1 });
    // Node has had `crc32` since 20.15.
    if (bytes.length === uncompressedSize && (zlib.crc32?.(bytes) ?? entry.crc32) === entry.crc32) return bytes;
  } catch {
    // Whatever the fault is, the teacher can only do one thing about it.
  }
  return refuse("unreadable", "It is damaged inside the zip. Download the zip again.");
}

/** The files of a zip. Each is unpacked, in memory, only when it is read. */
export async function listZip(bytes: Uint8Array, tally: Tally): Promise<ZipEntry[]> {
  const archive = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries: ZipEntry[] = [];
  try {
    const zip = await fromBufferPromise(archive, {
      lazyEntries: true,
      decodeStrings: false,
      validateEntrySizes: false,
    });
    countFiles(tally, zip.entryCount);
    for await (const entry of zip.eachEntry()) {
      const name = pathOf(entry);
      const path = name.split("/").filter((part) => !["", ".", ".."].includes(part));
      if (!name.endsWith("/") && path.length > 0)
        entries.push({ path, read: (limit) => unpack(zip, archive, entry, limit, tally) });
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse("unreadable", "It is not a zip, or it is damaged or cut short.");
  }
  return entries;
}
