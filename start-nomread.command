#!/bin/sh
# Opens nomread in the browser, on macOS or Linux. The first start installs it in this folder, and needs the internet.
cd "$(dirname "$0")" || exit
if [ ! -x .venv/bin/nomread-app ]; then
    echo "Installing nomread. This takes a few minutes, and happens only once."
    if ! { python3.14 -m venv .venv && .venv/bin/python -m pip install --quiet .; }; then
        echo "That failed. nomread needs Python 3.14, from python.org. It can be installed beside other versions. Press Enter to close."
        read -r _
        exit 1
    fi
fi
exec .venv/bin/nomread-app "$@"
