import {words} from '../syntax.ts';

/** Slow to load, and known to do nothing meanwhile that a program could notice. */
export const heavyModules = words(`
  PIL cv2 matplotlib networkx nltk numpy pandas plotly polars scipy seaborn skimage sklearn statsmodels sympy
`);

const namedAsImported = words(`
  aiohttp altair anthropic arcade art astropy attrs bcrypt bokeh click colorama cowsay cryptography customtkinter dash
  datascience django easygui emoji faker fastapi flask folium fpdf geopandas gensim graphviz gym gymnasium h5py httpx
  hypothesis inflect ipywidgets jax jinja2 joblib keras kivy lightgbm lxml markdown mpmath numba openai openpyxl
  parameterized prettytable psutil psycopg2 pyarrow pydantic pyfiglet pygal pygame pyglet pyinputplus pymongo
  pyperclip pytest pyttsx3 pytz qrcode regex requests rich selenium shapely six spacy sqlalchemy streamlit tabulate
  tensorflow termcolor textblob torch torchvision tqdm transformers typer urllib3 validators wordcloud xarray xgboost
  xlrd yfinance cs50 IPython PyQt5 PyQt6 PySide6 pypdf PyPDF2 typing_extensions
`);

const namedOtherwise = new Map(
  Object.entries({
    Bio: 'biopython',
    PIL: 'pillow',
    bs4: 'beautifulsoup4',
    cv2: 'opencv-python-headless',
    dateutil: 'python-dateutil',
    docx: 'python-docx',
    dotenv: 'python-dotenv',
    gradescope_utils: 'gradescope-utils',
    mpl_toolkits: 'matplotlib',
    otter: 'otter-grader',
    pylab: 'matplotlib',
    serial: 'pyserial',
    skimage: 'scikit-image',
    sklearn: 'scikit-learn',
    yaml: 'pyyaml',
  }),
);

/** The name under which pip has a module that courses often use. An import of any other may be a slip of the student's. */
export function wellKnownPackage(module: string): string | undefined {
  return (
    namedOtherwise.get(module) ??
    (heavyModules.includes(module) || namedAsImported.includes(module) ? module : undefined)
  );
}
