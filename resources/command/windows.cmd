@echo off
rem The package's `sideboard`: runs a command without a window, or opens the app.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Sideboard.exe" "%~dp0..\resources\app.asar\out\main\cli.cjs" %*
