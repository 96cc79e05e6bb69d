@echo off
rem Remove the program. Models, settings and everything made with Locum are kept.
setlocal
set "here=%~dp0"
if not exist "%here%locum-install.json" (
    echo locum: run the uninstall.cmd in the folder where Locum is installed.
    pause
    exit /b 1
)
cd /d "%USERPROFILE%"

for %%F in (.new python docs licences) do if exist "%here%%%F" rmdir /s /q "%here%%%F"
if exist "%here%python" (
    echo locum: Locum is still running: close it, and uninstall again.
    pause
    exit /b 1
)
del /q "%APPDATA%\Microsoft\Windows\Start Menu\Programs\Locum.lnk" 2>nul
reg delete "HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Locum" /f >nul 2>nul
for %%F in (locum.cmd COMPONENTS.csv self-test.txt locum.ico locum-install.json) do del /q "%here%%%F" 2>nul

echo Locum is removed. Every folder that you made with it is kept, and may hold patient data.
echo Its models, your own cases and its list of those folders are in "%LOCALAPPDATA%\locum".
pause
rem Leaving the script first lets it delete itself. rmdir removes only an empty folder.
(goto) 2>nul & del "%~f0" & rmdir "%~dp0" 2>nul
