// A new deploy removes the files of the one before, which a page that is still open may go on to ask for.

/** Whether the host now serves this page with another script than the one that is running. */
export async function isPageOutdated() {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  try {
    const response = await fetch(location.pathname, { cache: "no-store" });
    return response.ok && !(await response.text()).includes(script);
  } catch {
    return false;
  }
}
