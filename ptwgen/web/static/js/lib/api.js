// Talking to the server.

/** `status` is 0 when the server could not be reached. */
export class ApiError extends Error {
  constructor(causes, status) {
    super(causes.join("\n"));
    this.causes = causes;
    this.status = status;
  }
}

const BUSY = 503;
const BUSY_RETRIES = 4;
const BUSY_PAUSE_MS = 500;
const UNREACHABLE = "the table cannot be reached; check that ptwgen is still running";

/** The Response itself, for a download. Anything but success is thrown as an ApiError. */
export async function send(url, { body, signal } = {}, retries = BUSY_RETRIES) {
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await reaching(fetch(url, { signal, ...posting }));
  if (response.ok) return response;
  if (response.status === BUSY && retries) {
    await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    return send(url, { body, signal }, retries - 1);
  }
  const { errors } = await response.json().catch(() => ({}));
  throw new ApiError(errors ?? [response.statusText], response.status);
}

async function reaching(promise) {
  try {
    return await promise;
  } catch {
    throw new ApiError([UNREACHABLE], 0);
  }
}

async function json(url, options) {
  const response = await send(url, options);
  return response.status === 204 ? null : reaching(response.json());
}

export const get = (url, query = {}, signal) =>
  json(`${url}?${new URLSearchParams(query)}`, { signal });
export const post = (url, body, signal) => json(url, { body, signal });

/** For requests that overtake each other: only the last promise given to it ever settles. */
export function latestOnly() {
  let newest;
  return (promise) =>
    new Promise((resolve, reject) => {
      newest = promise;
      promise.then(
        (value) => promise === newest && resolve(value),
        (error) => promise === newest && reject(error),
      );
    });
}

/** Chosen files as {name: base64}, which the server reads as dict[str, bytes]. */
export async function encodeFiles(files) {
  const encode = (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve([file.name, reader.result.split("base64,")[1] ?? ""]);
      reader.onerror = () => reject(new ApiError([`cannot read ${file.name}`], 400));
      reader.readAsDataURL(file);
    });
  return Object.fromEntries(await Promise.all([...files].map(encode)));
}
