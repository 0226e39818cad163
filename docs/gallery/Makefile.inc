EXTRA_PROGRAMS += docs/gallery/gallery
CLEANFILES += docs/gallery/gallery
docs_gallery_gallery_SOURCES = docs/gallery/main.c docs/gallery/sheet.c docs/gallery/sheet.h
docs_gallery_gallery_LDADD = $(API_LIBS)

.PHONY: gallery
gallery: docs/gallery/gallery coppice
	$(srcdir)/docs/gallery/draw.sh docs/gallery/gallery ./coppice
