"""Light and dark themes that follow the system setting. Fonts and scaling stay the system's."""

from pathlib import Path
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QMainWindow

_RESOURCES = Path(__file__).parent / "resources"
_STYLE_SHEET_PROPERTY = "locum_sheet"
LIGHT = {
    "page": "#f5f6f8",
    "sidebar": "#ebeef2",
    "card": "#ffffff",
    "button": "#ffffff",
    "hover": "#e3e8ee",
    "line": "#d9dee5",
    "border": "#b9c2cd",
    "text": "#1c2530",
    "muted": "#596574",
    "disabled": "#98a1ad",
    "accent": "#14708f",
    "primary": "#14708f",
    "selected": "#d7eaf2",
    "danger": "#b3361b",
}
DARK = {
    "page": "#1b1e23",
    "sidebar": "#15181c",
    "card": "#24282f",
    "button": "#2e343d",
    "hover": "#39414c",
    "line": "#353c46",
    "border": "#4d5765",
    "text": "#e6e9ee",
    "muted": "#9da8b6",
    "disabled": "#69727e",
    "accent": "#6cc0de",
    "primary": "#1b7a9b",
    "selected": "#254657",
    "danger": "#ff9478",
}
_Role = QPalette.ColorRole
_ROLES = {
    _Role.Base: "card",
    _Role.AlternateBase: "page",
    _Role.ToolTipBase: "card",
    _Role.ToolTipText: "text",
    _Role.Text: "text",
    _Role.WindowText: "text",
    _Role.ButtonText: "text",
    _Role.HighlightedText: "text",
    _Role.PlaceholderText: "muted",
    _Role.Highlight: "selected",
    _Role.Accent: "accent",
    _Role.Link: "accent",
    _Role.Mid: "line",
}


def load_icon(name: str) -> QIcon:
    """Load the bundled SVG icon `name`."""
    return QIcon(str(_RESOURCES / "icons" / f"{name}.svg"))


def follow_system_theme(application: QApplication) -> None:
    """Apply the system's color scheme to `application`, now and whenever it changes."""
    hints = application.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return  # a high-contrast palette takes precedence
    # Some desktops report no scheme, so it is inferred from their palette.
    dark_palette = application.palette().window().color().lightness() < 128

    def apply_system_theme() -> None:
        unknown = hints.colorScheme() == Qt.ColorScheme.Unknown
        dark = dark_palette if unknown else hints.colorScheme() == Qt.ColorScheme.Dark
        apply_theme(application, DARK if dark else LIGHT)

    application.setStyle("Fusion")
    hints.colorSchemeChanged.connect(apply_system_theme)
    apply_system_theme()


def apply_style_sheet(window: QMainWindow) -> None:
    """Set the style sheet on `window`. On the application, it would make Qt restyle a widget each
    time that it or an ancestor enters a layout, which doubles a page's build time."""
    if application := QApplication.instance():
        window.setStyleSheet(application.property(_STYLE_SHEET_PROPERTY) or "")


def apply_theme(application: QApplication, colors: dict[str, str]) -> None:
    """Apply `colors` (`LIGHT` or `DARK`) to the palette and main windows of `application`."""
    palette = QPalette(QColor(colors["button"]), QColor(colors["page"]))
    for role, name in _ROLES.items():
        palette.setColor(role, QColor(colors[name]))
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colors["disabled"]))
    template = Template((_RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    style_sheet = template.substitute(colors, icons=(_RESOURCES / "icons").as_posix())
    application.setProperty(_STYLE_SHEET_PROPERTY, style_sheet)
    windows = [item for item in application.topLevelWidgets() if isinstance(item, QMainWindow)]
    # While a style sheet is set, widgets keep the palette that they were polished with.
    for window in windows:
        window.setStyleSheet("")
    application.setPalette(palette)
    for window in windows:
        apply_style_sheet(window)
