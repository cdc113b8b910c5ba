from django.urls import path

from exchange.exporting import views

urlpatterns = [
    path("export/", views.exports, name="export"),
    path("export/book/", views.book, name="book"),
    path("export/markdown/", views.book_as_markdown, name="book-markdown"),
    path("export/table/", views.table, name="export-table"),
    path("characters/<int:character_id>/print/", views.printed_sheet, name="sheet-print"),
    path("characters/<int:character_id>/export/", views.character_exports, name="sheet-export"),
    path("characters/<int:character_id>/file/", views.character_file, name="character-file"),
]
