# Used by `npm run package`. The .deb and the tar.gz are made from the unpacked app, in scripts/package/.
appId: app.pentacade
directories:
  output: release
artifactName: ${name}-${version}-${os}-${arch}.${ext}
npmRebuild: false
publish: null

toolsets:
  # Its runtime is static. The default one needs libfuse2, which Ubuntu 24.04 and Debian 13 do not come with.
  appimage: 1.0.3

electronFuses:
  # pentacade-cli runs on the Node inside Electron.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # There are no cookies, and on macOS encrypting them would ask for the keychain at every launch.
  enableCookieEncryption: false

files:
  - dist/{cli,electron,page}/**
  - assets/icons/256x256.png
  - '!**/node_modules/**'

extraResources:
  - { from: LICENSE, to: licenses/LICENSE.txt }
  - { from: dist/LICENSES.bundled.txt, to: licenses/LICENSES.bundled.txt }
  - from: assets
    to: examples
    filter: ['{maps,routes,adventures}/**', '!adventures/pictures', '!**/*.{drawing,icons}']

fileAssociations:
  - { ext: pentacade, name: Pentacade replay, mimeType: application/x-pentacade-replay, role: Viewer }
  - { ext: pentacade-level, name: Pentacade level, mimeType: application/x-pentacade-level, role: Viewer }

linux:
  executableName: pentacade
  icon: assets/icons
  category: Game;ArcadeGame
  extraFiles:
    - { from: assets/linux/pentacade-cli, to: pentacade-cli }

win:
  icon: assets/icons/256x256.png

nsis:
  oneClick: false

mac:
  icon: assets/icons/512x512.png
  category: public.app-category.arcade-games
  # An ad-hoc signature, without which Apple silicon will not run it. The hardened runtime needs a real one.
  identity: '-'
  hardenedRuntime: false
