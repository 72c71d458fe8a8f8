@"%~dp0tools\start.cmd" run %*
