@echo off
rem Makes a double-click on a .dread file open the Dreadtable in this folder, for this user.
rem "associate.cmd /remove" undoes it.
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0dreadtable.exe"

if /i "%~1"=="/remove" (
    reg delete "%classes%\Dreadtable.Game" /f >nul 2>&1
    reg delete "%classes%\.dread" /f >nul 2>&1
    echo Dreadtable no longer opens .dread files.
    exit /b 0
)
if not exist "%program%" (
    echo There is no dreadtable.exe beside this script. Extract the whole zip, and run it from there.
    goto failed
)
rem The last path is outside cmd's own quotes, where an ampersand would end the command.
set "escaped=%program:&=^&%"
reg add "%classes%\.dread" /ve /d "Dreadtable.Game" /f >nul || goto failed
reg add "%classes%\Dreadtable.Game" /ve /d "Dreadtable game" /f >nul || goto failed
reg add "%classes%\Dreadtable.Game\DefaultIcon" /ve /d "%program%,0" /f >nul || goto failed
reg add "%classes%\Dreadtable.Game\shell\open\command" /ve /d "\"%escaped%\" \"%%1\"" /f >nul || goto failed
echo Dreadtable now opens .dread files. Run this again if you move its folder.
pause
exit /b 0

:failed
pause
exit /b 1
