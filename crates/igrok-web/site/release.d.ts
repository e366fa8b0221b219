/** A checksum of the site, and the files that it needs offline. */
declare const RELEASE: { id: string; files: string[] };
