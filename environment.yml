name: line-by-line
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - charset-normalizer>=3.3
  - ipywidgets>=8
  - jupyterlab>=4.2
  - matplotlib-base>=3.10
  - numpy>=2.1
  - pandas>=2.2
  - rich>=13
  - scikit-learn>=1.9,<1.10
  - scipy>=1.14
  - typer>=0.15
  - pip
  - pip:
      - .
