@echo off
rem Finds a Python that is new enough, and hands over to start.py. PYTHON names one.
setlocal
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
if defined PYTHON (set found="%PYTHON%") else (set found=py -3)
%found% -c "%new_enough%" >nul 2>&1 && goto start
if defined PYTHON goto missing
set found=python
%found% -c "%new_enough%" >nul 2>&1 && goto start
:missing
echo Kvartal needs Python 3.11 or newer, and found none. 1>&2
exit /b 1
:start
%found% -I "%~dp0start.py" %*
exit /b %errorlevel%
