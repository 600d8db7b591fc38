# shellcheck shell=bash
# Turns Trunk's output into the release site. Source it after tools.sh.

POLICY="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; \
connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
# Gzipped bytes for a first page in each part. Check carries the whole reader besides.
BUDGETS=(app:250000 squares:250000 play:250000 check:290000)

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

# check_budget SITE: prints what opening each part costs, gzipped, and fails if one is over its budget.
check_budget() {
  local site=$1 entry part budget file bytes
  for entry in "${BUDGETS[@]}"; do
    part=${entry%:*} budget=${entry#*:} bytes=0
    for file in "$site"/{index.html,icon.svg,manifest.webmanifest} "$site"/v*/{*.css,theme.js,boot.js,"$part".js,"$part"_bg.wasm}; do
      bytes=$((bytes + $(gzip -c <"$file" | wc -c)))
    done
    say "A first page in $part loads $((bytes / 1000)) KB, gzipped"
    [ "$bytes" -le "$budget" ] || fail "That is over its budget of $((budget / 1000)) KB."
  done
}
