@echo off
rem Install Locum for this user: double-click this file, or run: install.cmd [--into FOLDER]
setlocal
set "unpacked=%LOCALAPPDATA%\locum-setup-%RANDOM%%RANDOM%"
set status=1
mkdir "%unpacked%" || goto end

rem Windows' own tar, not another that may be on the PATH.
"%SystemRoot%\System32\tar.exe" -xf "%~dp0python.tar" -C "%unpacked%"
if errorlevel 1 (
    echo locum: python.tar is damaged or missing: copy the whole bundle again.
    goto tidy
)
"%unpacked%\python\python.exe" -E -s -B -X utf8 "%~dp0setup\install.py" %*
set status=%errorlevel%

:tidy
rmdir /s /q "%unpacked%"
:end
pause
exit /b %status%
