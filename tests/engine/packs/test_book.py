import gc
import weakref

from engine.catalogue import built_in_packs
from engine.packs.book import Book
from engine.packs.pack import parse_pack
from engine.storytellers.matching import matcher_for
from engine.storytellers.turn_schema import turn_shape
from engine.turn.lore_index import indexes_for


def a_book():
    return Book(parse_pack(built_in_packs().document("conversation")), "en")


def test_a_pack_that_is_in_use_is_not_read_twice():
    in_use = a_book()
    assert a_book().pack is in_use.pack


def test_what_is_made_from_a_book_is_made_once_and_goes_with_it():
    book = a_book()
    cast = book.played_as("", "Tom", "", 1)
    assert matcher_for(cast) is matcher_for(book)
    assert indexes_for(book) is indexes_for(book) is not indexes_for(cast)
    assert turn_shape(cast, bounded=True) is turn_shape(cast, bounded=True) != turn_shape(cast, bounded=False)
    gone = weakref.ref(book)
    del book, cast
    gc.collect()
    assert gone() is None
