# shellcheck shell=bash
# Turns Trunk's output into the release site. Source it after tools.sh.

# join_styles SITE: makes one style sheet of those that index.html links to, in their order.
join_styles() {
  local site=$1 sheet page
  grep -o 'assets/[a-z]*\.css' "$site/index.html" | while read -r sheet; do
    cat "$site/$sheet" && rm "$site/$sheet"
  done >"$site/style.css"
  mv "$site/style.css" "$site/assets/style.css"
  page=$(sed -E -e 's|assets/tokens\.css|assets/style.all|' -e 's|<link[^>]*assets/[a-z]*\.css[^>]*>||g' \
    -e 's|assets/style\.all|assets/style.css|' "$site/index.html")
  printf '%s\n' "$page" >"$site/index.html"
}

# script_hash TEXT: how a policy names an inline script.
script_hash() {
  local sum=(sha256sum) escapes
  command -v sha256sum >/dev/null || sum=(shasum -a 256)
  escapes=$(printf '%s' "$1" | "${sum[@]}" | cut -c1-64 | sed 's/../\\x&/g')
  echo "sha256-$(printf '%b' "$escapes" | base64)"
}

# policy SCRIPT: allows the site's own files and that one inline script. Any page may frame the site.
policy() {
  echo "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' '$(script_hash "$1")'; style-src 'self';" \
    "img-src 'self' blob: data:; connect-src 'self'; worker-src 'self'; manifest-src 'self';" \
    "base-uri 'none'; form-action 'none'"
}

# seal SITE: names the assets' folder after the site's contents, so that two deploys never share a file;
# adds guard.js and the security policy, which `trunk serve` cannot run under; and writes the service worker.
seal() {
  local site=$1 folder files guard page
  folder=v$(find "$site" src/site/{guard,offline}.js -type f | LC_ALL=C sort | while read -r file; do cat "$file"; done | cksum | cut -d' ' -f1)
  mv "$site/assets" "$site/$folder"
  guard=$(sed -e 's/^ *//' -e '/^\/\//d' src/site/guard.js)
  page=$(sed -e "s|assets/|$folder/|g" \
    -e "s|<title>|<meta http-equiv=\"Content-Security-Policy\" content=\"$(policy "$guard")\">&|" "$site/index.html")
  printf '%s</script><script>%s</script>%s\n' "${page%%</script>*}" "$guard" "${page#*</script>}" >"$site/index.html"
  files=$(cd "$site" && find . -type f ! -name index.html | LC_ALL=C sort | sed 's/.*/"&",/' | tr -d '\n')
  sed -e "s|^const FOLDER = .*|const FOLDER = \"$folder\";|" -e "s|^const FILES = .*|const FILES = [$files];|" \
    src/site/offline.js >"$site/offline.js"
}

gzipped() {
  local file bytes=0
  for file in "$@"; do bytes=$((bytes + $(gzip -c <"$file" | wc -c))); done
  echo "$bytes"
}

# print_sizes SITE: prints what the first page and the whole site cost, gzipped.
print_sizes() {
  local site=$1 page all
  page=$(gzipped "$site"/{index.html,manifest.webmanifest} "$site"/v*/{style.css,theme.js,boot.js,app.js,app_bg.wasm})
  all=$(gzipped "$site"/*.* "$site"/v*/*)
  say "The first page loads $((page / 1000)) KB gzipped"
  say "The whole site is $((all / 1000)) KB gzipped"
}
