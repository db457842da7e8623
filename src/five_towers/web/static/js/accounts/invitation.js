/** The server's invitation. This browser keeps it from its opening to its use, whoever signs in between the two. */

import { request, statusOf } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

const KEY = "invitation";

/** @param {string} secret */
export function keepInvitation(secret) {
  remember(KEY, secret);
}

/** Throws an ApiError. @param {string} secret */
export async function comeIn(secret) {
  await request("post", "/api/invitation", { body: { secret } }).catch((error) => {
    if (statusOf(error) === 403) keepInvitation("");
    throw error;
  });
  keepInvitation("");
}

/** Gives whether there was one, and it worked. */
export async function useKeptInvitation() {
  const secret = recall(KEY, "");
  if (!secret) return false;
  return comeIn(secret).then(
    () => true,
    () => false,
  );
}
