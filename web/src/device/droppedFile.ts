import { signal } from "@preact/signals";

/** A file that was dropped anywhere on a page. The records page takes it, and sets this back to null. */
export const droppedFile = signal<File | null>(null);
