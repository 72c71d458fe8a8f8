/* Short ways through the list, dictionary and type calls that mypyc's code makes most.

   Each handles the common case in place and leaves every other, errors included, to the call that
   it stands in for. So the engine means the same without them.

   They read and write CPython's internals, so they are let in only where `./check` has passed with
   them. This is the list. The preprocessor keeps it, since it alone knows what `cc` really is. */

/* GCC, and not the compilers that pass for it. */
#if defined(__GNUC__) && !defined(__clang__) && !defined(__INTEL_COMPILER) \
    && !defined(__NVCOMPILER) \
    /* Linux on x86-64. */ \
    && defined(__linux__) && defined(__x86_64__) && defined(__LP64__) \
    /* CPython 3.11 to 3.14, as it is usually built. */ \
    && PY_VERSION_HEX >= 0x030B0000 && PY_VERSION_HEX < 0x030F0000 \
    && !defined(Py_GIL_DISABLED) && !defined(Py_DEBUG) && !defined(Py_TRACE_REFS) \
    && !defined(PYPY_VERSION) && !defined(GRAALVM_PYTHON)

#ifndef Py_BUILD_CORE
#define Py_BUILD_CORE
#endif
#if PY_MINOR_VERSION == 12
#undef _PyGC_FINALIZED /* A macro in the public headers, and a function in the internal ones. */
#endif
#include "internal/pycore_dict.h"

#define IN_PLACE static inline __attribute__((always_inline))

/* An object in hand has a reference already. Knowing that, the compiler can drop the many pairs
   in which mypyc's code takes another and gives it straight back. */
#undef CPy_INCREF
#define CPy_INCREF(object) \
    do { \
        if (Py_REFCNT(object) == 0) \
            __builtin_unreachable(); \
        Py_INCREF(object); \
    } while (0)

IN_PLACE PyObject *owned(PyObject *object) {
    if (likely(object != NULL))
        CPy_INCREF(object);
    return object;
}

/* Lists. */

IN_PLACE PyObject *borrowed_item(PyObject *list, int64_t place) {
    if (unlikely(place < 0))
        place += Py_SIZE(list);
    if (likely((uint64_t)place < (uint64_t)Py_SIZE(list)))
        return ((PyListObject *)list)->ob_item[place];
    PyErr_SetString(PyExc_IndexError, "list index out of range");
    return NULL;
}

IN_PLACE PyObject *borrowed_item_tagged(PyObject *list, CPyTagged place) {
    if (likely(CPyTagged_CheckShort(place)))
        return borrowed_item(list, CPyTagged_ShortAsSsize_t(place));
    return CPyList_GetItemBorrow(list, place);
}

IN_PLACE int append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated)
        return PyList_Append(list, item);
    ((PyListObject *)list)->ob_item[size] = owned(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

/* A short list keeps its memory, which the stack of steps would give back on every turn. */
IN_PLACE PyObject *pop(PyObject *list) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size == 0 || ((PyListObject *)list)->allocated > 16))
        return CPyList_PopLast(list);
    Py_SET_SIZE(list, size - 1);
    return ((PyListObject *)list)->ob_item[size - 1];
}

#define CPyList_GetItemInt64Borrow borrowed_item
#define CPyList_GetItemBorrow borrowed_item_tagged
#define CPyList_GetItemShortBorrow borrowed_item_tagged
#define CPyList_GetItemInt64(list, place) owned(borrowed_item(list, place))
#define CPyList_GetItem(list, place) owned(borrowed_item_tagged(list, place))
#define CPyList_GetItemShort(list, place) owned(borrowed_item_tagged(list, place))
#define PyList_Append append
#define CPyList_PopLast pop

/* Types. */

/* With one base class each, a class's ancestors end with all those of any one of them. */
IN_PLACE int is_instance(PyObject *object, PyTypeObject *wanted) {
    PyObject *ancestors = Py_TYPE(object)->tp_mro;
    Py_ssize_t place = Py_SIZE(ancestors) - Py_SIZE(wanted->tp_mro);
    if (likely(place >= 0 && ((PyTupleObject *)ancestors)->ob_item[place] == (PyObject *)wanted))
        return 1;
    return PyType_IsSubtype(Py_TYPE(object), wanted);
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck is_instance

/* Numbers. mypyc makes Python integers of a product's factors if one is negative or large. */

IN_PLACE CPyTagged multiply(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    if (likely(CPyTagged_CheckShort(left | right)
               && !__builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product)))
        return product;
    return CPyTagged_Multiply_(left, right);
}

/* The expert's weights are read from lists. */
IN_PLACE double float_of(PyObject *number) {
    return likely(PyFloat_CheckExact(number)) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}
#define PyFloat_AsDouble float_of

/* Seats and squares go in and out of lists all the time. */
static PyObject *small_numbers[256];

static inline PyObject *boxed(int64_t number) {
    if ((uint64_t)(number + 1) >= Py_ARRAY_LENGTH(small_numbers))
        return PyLong_FromLongLong(number);
    if (unlikely(small_numbers[number + 1] == NULL))
        small_numbers[number + 1] = PyLong_FromLongLong(number);
    return owned(small_numbers[number + 1]);
}

static inline PyObject *boxed_tagged(CPyTagged number) {
    if (likely(CPyTagged_CheckShort(number)))
        return boxed(CPyTagged_ShortAsSsize_t(number));
    return CPyTagged_StealAsObject(number);
}

#define CPyTagged_Multiply multiply
#define PyLong_FromLongLong boxed
#define CPyTagged_StealAsObject boxed_tagged

/* Dictionaries. An action or a due has a few keys, which are the very strings that the code asks
   for, so a glance along them beats hashing. */

#define FEW_KEYS 8

IN_PLACE PyDictUnicodeEntry *few_entries(PyObject *dict) {
    PyDictKeysObject *keys = ((PyDictObject *)dict)->ma_keys;
    if (PyDict_CheckExact(dict) && keys->dk_kind == DICT_KEYS_UNICODE
        && keys->dk_nentries <= FEW_KEYS)
        return DK_UNICODE_ENTRIES(keys);
    return NULL;
}

IN_PLACE PyObject *glance(PyObject *dict, PyObject *key) {
    PyDictUnicodeEntry *entries = few_entries(dict);
    if (likely(entries != NULL)) {
        Py_ssize_t count = ((PyDictObject *)dict)->ma_keys->dk_nentries;
        _Pragma("GCC unroll 1")
        for (Py_ssize_t place = 0; place < count; place++)
            if (entries[place].me_key == key)
                return entries[place].me_value;
    }
    return NULL;
}

static __attribute__((noinline)) PyObject *value_of(PyObject *dict, PyObject *key) {
    PyObject *value = glance(dict, key);
    return likely(value != NULL) ? owned(value) : CPyDict_GetItem(dict, key);
}

static PyObject *value_or(PyObject *dict, PyObject *key, PyObject *fallback) {
    PyObject *value = glance(dict, key);
    return value != NULL ? owned(value) : CPyDict_Get(dict, key, fallback);
}

static int has_key(PyObject *dict, PyObject *key) {
    return glance(dict, key) != NULL ? 1 : PyDict_Contains(dict, key);
}

/* `items` has keys and values by turns. With a `filler`, that stands in for every value. */
static PyObject *dict_of(Py_ssize_t size, PyObject **items, PyObject *filler) {
    PyObject *dict = PyDict_New();
    for (Py_ssize_t place = 0; dict != NULL && place < size; place++)
        if (PyDict_SetItem(dict, items[2 * place], filler ? filler : items[2 * place + 1]) < 0)
            Py_CLEAR(dict);
    return dict;
}

/* Each place in the code keeps a form with its keys, and fills in a copy. The form's values are a
   list, so that the garbage collector follows the copy whatever it comes to hold. */
static PyObject *fill_in(PyObject **form, Py_ssize_t size, PyObject **items) {
    if (unlikely(*form == NULL)) {
        PyObject *filler = PyList_New(0);
        *form = filler ? dict_of(size, items, filler) : NULL;
        Py_XDECREF(filler);
    }
    PyObject *dict = *form ? PyDict_Copy(*form) : NULL;
    if (dict == NULL)
        return NULL;
    PyDictUnicodeEntry *entries = few_entries(dict);
    Py_ssize_t place = 0;
    if (entries != NULL && ((PyDictObject *)dict)->ma_keys->dk_nentries == size)
        for (; place < size && entries[place].me_key == items[2 * place]; place++)
            Py_SETREF(entries[place].me_value, owned(items[2 * place + 1]));
    if (likely(place == size))
        return dict;
    Py_DECREF(dict);
    return dict_of(size, items, NULL);
}

#define CPyDict_Build(size, ...) \
    ({ static PyObject *form; fill_in(&form, size, (PyObject *[]){__VA_ARGS__}); })
#define CPyDict_GetWithNone(dict, key) value_or(dict, key, Py_None)
#define CPyDict_GetItem value_of
#define CPyDict_Get value_or
#define PyDict_Contains has_key

#endif
