# Builds each lesson's C++ program into build/.
# Needs Debian's qt6-base-dev, qt6-qpa-plugins, g++, make and pkg-config.
LESSONS = $(patsubst %/main.cpp,%,$(wildcard */main.cpp))
MOC ?= $(shell pkg-config --variable=libexecdir Qt6Core)/moc
UIC ?= $(shell pkg-config --variable=libexecdir Qt6Core)/uic
CXXFLAGS = -Ibuild -std=c++17 -Wall -Wextra -Werror -fPIC

all: $(addprefix build/,$(LESSONS))

# moc writes the code behind Q_OBJECT, for each header that has one. uic turns a form into a header.
.SECONDEXPANSION:
build/%: %/main.cpp $$(wildcard $$*/*.h $$*/*.ui)
	mkdir -p build
	for form in $(filter %.ui,$^); do $(UIC) -c string $$form -o build/ui_$$(basename $$form .ui).h || exit 1; done
	for header in $(filter %.h,$^); do $(MOC) -nn $$PWD/$$header || exit 1; done > $@.moc.cpp
	$(CXX) $(CXXFLAGS) $< $@.moc.cpp -o $@ $$(pkg-config --cflags --libs Qt6Widgets)

# A program passes if it is still running when `timeout` ends it, which gives status 124.
check: all
	for lesson in $(LESSONS); do \
	  QT_QPA_PLATFORM=offscreen QT_FATAL_CRITICALS=1 timeout 1 build/$$lesson; \
	  [ $$? -eq 124 ] || exit 1; echo "$$lesson runs"; \
	done

.PHONY: all check
