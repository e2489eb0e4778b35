# Each target installs what it needs. ARGS goes to its script:
#   make run ARGS='queens 8'      make package ARGS=linux
.PHONY: run test lint bench package
run test lint bench package:
	@scripts/$@ $(ARGS)
