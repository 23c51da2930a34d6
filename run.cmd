@echo off
rem Start Cayenne on Windows, installing what it needs the first time. Arguments go to `cayenne`.
setlocal
set "CAYENNE_LAUNCHER=%~f0"
if /i "%~dp0"=="%CD%\" set "CAYENNE_LAUNCHER=.\run.cmd"

rem Each is tried, since `python` may be only a link to the Microsoft Store.
set "python="
call :try py -3
call :try python
call :try uv run --no-project python
if not defined python goto no_python

%python% "%~dp0scripts\launch.py" %*
set "status=%errorlevel%"
goto done

:no_python
echo Cayenne needs Python 3.11 or later, from https://www.python.org/downloads/ 1>&2
set "status=1"

:done
rem After a double click, the window would close before the cause could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%

:try
if defined python exit /b
%* -c "import sys" >nul 2>&1
if "%errorlevel%"=="0" set "python=%*"
exit /b
