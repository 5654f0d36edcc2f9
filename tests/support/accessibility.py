"""What axe finds wrong with a page, in both themes."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes nothing but colors.
COLORS = ["color-contrast", "link-in-text-block"]
VIOLATIONS = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ['violations'], selectors: false, preload: false});
    return violations.map(({id, nodes: [node]}) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`);
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = []
    for theme, rules in (("dark", WCAG), ("light", COLORS)):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {each}" for each in page.evaluate(VIOLATIONS, rules)]
    return found
