@echo off
rem The package's `sideboard`: runs a command without a window, or opens the app.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem The output is UTF-8, so the console is switched to that for as long as the command runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set OLD_CODE_PAGE=%%p
chcp 65001 >nul
"%~dp0..\Sideboard.exe" "%~dp0..\resources\app.asar\out\main\cli.cjs" %*
set EXIT_CODE=%errorlevel%
chcp %OLD_CODE_PAGE% >nul
exit /b %EXIT_CODE%
