import {isBuiltin} from 'node:module';
import type {LanguageId} from '../suite/model.ts';

function words(text: string): Set<string> {
  return new Set(text.trim().split(/\s+/));
}

/** The public names of `sys.stdlib_module_names` in Python 3.10 to 3.13. */
const pythonModules = words(`
  abc aifc antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii binhex bisect
  builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall
  concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm
  decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
  fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac
  html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale
  logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis
  nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes
  pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data
  pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select selectors shelve
  shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse
  ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig syslog tabnanny tarfile
  telnetlib tempfile termios textwrap this threading time timeit tkinter token tokenize tomllib trace traceback
  tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave weakref
  webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
`);

/** ISO C, then the parts of POSIX and Windows that courses use. */
const cHeaders = words(`
  assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic
  stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar wctype
  conio dirent fcntl getopt io malloc memory poll pthread regex semaphore strings termios unistd windows
`);

function isCHeader(name: string): boolean {
  return name.startsWith('sys/') || (name.endsWith('.h') && cHeaders.has(name.slice(0, -2)));
}

export function isStandardLibrary(module: string, language: LanguageId): boolean {
  switch (language) {
    case 'python':
      return pythonModules.has(module.split('.')[0] ?? '');
    case 'javascript':
    case 'typescript':
      return isBuiltin(module);
    case 'c':
      return isCHeader(module);
    case 'cpp':
      // Only the standard's own headers go without a suffix.
      return /^([a-z_]+|bits\/stdc\+\+\.h)$/.test(module) || isCHeader(module);
    case 'java':
      return /^javax?\./.test(module);
  }
}
