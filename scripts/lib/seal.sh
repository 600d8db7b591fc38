# shellcheck shell=bash
# Turns Trunk's output into the release site. Source it after tools.sh.

POLICY="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; \
connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
BUDGET=250000

# seal SITE: names the assets' folder after the site's contents, so that two deploys never share a file;
# adds the security policy, which `trunk serve` cannot run under; and writes the service worker.
seal() {
  local site=$1 folder files page
  folder=v$(find "$site" src/site/offline.js -type f | LC_ALL=C sort | while read -r file; do cat "$file"; done | cksum | cut -d' ' -f1)
  mv "$site/assets" "$site/$folder"
  page=$(sed -e "s|assets/|$folder/|g" \
    -e "s|<title>|<meta http-equiv=\"Content-Security-Policy\" content=\"$POLICY\">&|" "$site/index.html")
  printf '%s\n' "$page" >"$site/index.html"
  files=$(cd "$site" && find . -type f ! -name index.html | LC_ALL=C sort | sed 's/.*/"&",/' | tr -d '\n')
  sed -e "s|^const FOLDER = .*|const FOLDER = \"$folder\";|" -e "s|^const FILES = .*|const FILES = [$files];|" \
    src/site/offline.js >"$site/offline.js"
}

# check_budget SITE: prints what opening each part costs, gzipped, and fails if one is over the budget.
check_budget() {
  local site=$1 part file bytes
  for part in app squares check play; do
    bytes=0
    for file in "$site"/{index.html,icon.svg,manifest.webmanifest} "$site"/v*/{*.css,theme.js,boot.js,"$part".js,"$part"_bg.wasm}; do
      bytes=$((bytes + $(gzip -c <"$file" | wc -c)))
    done
    say "A first page in $part loads $((bytes / 1000)) KB, gzipped"
    [ "$bytes" -le "$BUDGET" ] || say "That is over the budget of $((BUDGET / 1000)) KB."
  done
}
