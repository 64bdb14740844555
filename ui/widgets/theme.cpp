#include "ui/widgets/theme.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace cubewright {
namespace {

/// Fusion with flat bars, tabs, titles and tool buttons.
class CalmStyle final : public QProxyStyle {
public:
    CalmStyle() : QProxyStyle("fusion") {}

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                              option->palette.mid());
        } else if (element == CE_TabBarTabShape) {
            const bool isCurrent = option->state.testFlag(State_Selected);
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - (isCurrent ? 3 : 1), 0, 0),
                              isCurrent ? option->palette.highlight() : option->palette.mid());
        } else if (element == CE_DockWidgetTitle) {
            QFont font = painter->font();
            font.setBold(true);
            painter->setFont(font);
            drawItemText(painter, option->rect.adjusted(10, 0, 0, 0), Qt::AlignVCenter, option->palette, true,
                         qstyleoption_cast<const QStyleOptionDockWidget*>(option)->title,
                         QPalette::WindowText);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
            QColor colour = option->palette.color(QPalette::Highlight);
            colour.setAlpha(option->state.testAnyFlags(State_On | State_Sunken) ? 70
                            : option->state.testFlag(State_MouseOver)           ? 30
                                                                                : 0);
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(colour);
            painter->drawRoundedRect(option->rect, 6, 6);
            painter->restore();
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            // Fusion darkens the window's colour for their outline, which in a dark theme leaves none to see.
            QStyleOptionButton outlined;
            static_cast<QStyleOption&>(outlined) = *option;
            if (option->palette.color(QPalette::Window).lightness() < 128)
                outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::PlaceholderText));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else if (element != PE_IndicatorDockWidgetResizeHandle && element != PE_FrameTabBarBase &&
                   element != PE_FrameStatusBarItem) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        // Qt's own are PNG files, and reading the first of those loads every image plug-in.
        switch (which) {
        case SP_TitleBarCloseButton: return icon("close");
        case SP_TitleBarNormalButton: return {};
        case SP_ToolBarHorizontalExtensionButton: return icon("step-forward");
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_DockWidgetTitleMargin: return 6;
        case PM_DockWidgetTitleBarButtonMargin: return 5;
        case PM_DockWidgetSeparatorExtent: return 3;
        case PM_ToolBarItemSpacing: return 4;
        case PM_ToolBarSeparatorExtent: return 13;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette themePalette(bool dark)
{
    const auto pick = [dark](QRgb lightColour, QRgb darkColour) {
        return QColor(dark ? darkColour : lightColour);
    };
    QPalette palette(pick(0xf7f8fa, 0x383c45), pick(0xf7f8fa, 0x23262c));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x20242c, 0xe6e8ec));
        palette.setColor(QPalette::Disabled, role, pick(0xa4a9b3, 0x6c727d));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1b1d22));
    palette.setColor(QPalette::AlternateBase, pick(0xf2f4f7, 0x22252b));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x383c45));
    palette.setColor(QPalette::PlaceholderText, pick(0x6d7480, 0x9299a5));
    palette.setColor(QPalette::Mid, pick(0xd5d9e0, 0x474c57));
    palette.setColor(QPalette::Dark, pick(0xd3dae5, 0x3a404d));
    palette.setColor(QPalette::Highlight, pick(0x2468d8, 0x3f7fe8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1d5bc4, 0x7fb0ff));
    palette.setColor(QPalette::BrightText, pick(0xc01c28, 0xff8a8a));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // The system's palette can be asked for only until the application has one of its own.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
        QApplication::setStyle(new CalmStyle);
        return dark;
    }();
    QApplication::setPalette(themePalette(theme == Theme::System ? systemIsDark : theme == Theme::Dark));
}

} // namespace cubewright
