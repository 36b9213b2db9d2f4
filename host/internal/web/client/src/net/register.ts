/** Makes an account. It returns why not, for the player, or nothing. */
export async function register(name: string, password: string): Promise<string | undefined> {
  let response: Response;
  try {
    response = await fetch("/api/v1/register", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name, password }),
    });
  } catch {
    return "The shard cannot be reached.";
  }
  if (response.ok) return undefined;
  const problem = (await response.json().catch(() => ({}))) as { detail?: string; errors?: { message?: string }[] };
  return problem.errors?.[0]?.message ?? problem.detail ?? `The shard refused, with status ${response.status}.`;
}
