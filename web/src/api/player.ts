// The requests of this browser's player, whom the cookie names.

import { fetchJson, gamePath, send } from "./http";
import type * as wire from "./types";

const remove = (path: string) => send(path, { method: "DELETE" }, () => Promise.resolve());

export const createPlayer = (body: wire.NewPlayer) => fetchJson<wire.SignedIn>("/players", { body });
export const getPlayer = () => fetchJson<wire.Player>("/me");
export const renamePlayer = (name: string) => fetchJson<wire.Player>("/me", { method: "PATCH", body: { name } });
export const erasePlayer = () => remove("/me");
export const exportPlayer = () => send("/me/export", {}, (answer) => answer.blob());

export const getPlayerGames = (after?: string) =>
  fetchJson<wire.PlayerGames>(after === undefined ? "/me/games" : `/me/games?after=${encodeURIComponent(after)}`);
export const getRoles = (id: string) => fetchJson<wire.Roles>(`/me${gamePath(id)}`);
export const handOverToken = (id: string, token: string) =>
  fetchJson<wire.Roles>(`/me${gamePath(id)}`, { body: { token } });

export const createDeviceLink = () => fetchJson<wire.DeviceLink>("/me/links", { method: "POST" });
export const createRecoveryCode = () => fetchJson<wire.RecoveryCode>("/me/recovery", { method: "POST" });
export const addDevice = (body: wire.NewDevice) => fetchJson<wire.SignedIn>("/devices", { body });
export const getDevices = async () => (await fetchJson<wire.DeviceList>("/me/devices")).devices;
export const removeDevice = (id: string) => remove(`/me/devices/${encodeURIComponent(id)}`);
