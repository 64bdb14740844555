#include "ui/widgets/theme.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>

namespace cubewright {
namespace {

constexpr const char* leadingProperty = "isLeading";

void paintBox(QPainter& painter, const QRectF& rect, double radius, const QColor& outline, const QBrush& fill)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

/// Of something that is typed in or dragged, and has no words to show where it is.
void paintFieldOutline(QPainter& painter, const QStyleOption& option, const QRect& rect)
{
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    paintBox(painter, rect, 3, option.palette.color(hasFocus ? QPalette::Link : QPalette::Shadow),
             Qt::NoBrush);
}

/// Flat, so that its text has one contrast all over.
void paintButton(QPainter& painter, const QStyleOption& option, bool isLeading)
{
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isFilled = isLeading && isEnabled;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault =
        isEnabled && button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const QColor fill =
        option.palette.color(isFilled    ? QPalette::Highlight
                             : isEnabled ? QPalette::Button
                                         : QPalette::Window)
            .darker(option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On) ? 122
                    : isEnabled && option.state.testFlag(QStyle::State_MouseOver)      ? 107
                                                                                       : 100);
    const QPalette::ColorRole outline = option.state.testFlag(QStyle::State_HasFocus)
                                            ? (isFilled ? QPalette::WindowText : QPalette::Link)
                                        : isFilled || isDefault ? QPalette::Highlight
                                        : isEnabled             ? QPalette::Midlight
                                                                : QPalette::Mid;
    paintBox(painter, option.rect, isLeading ? 6 : 4, option.palette.color(outline), fill);
}

/// A tick box or a radio button. Fusion's outlines are too faint in either theme.
void paintIndicator(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const QRectF box = option.rect;
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QColor accent = option.palette.color(
        option.state.testFlag(QStyle::State_Enabled) ? QPalette::Link : QPalette::Shadow);
    paintBox(painter, box, isRound ? box.width() / 2 : 2.5,
             isOn ? accent : option.palette.color(QPalette::Shadow),
             isOn ? QBrush(accent) : option.palette.base());
    if (!isOn)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    painter.setPen(
        QPen(option.palette.base(), isRound ? 0.4 : 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(isRound ? QPolygonF(QList<QPointF>{{0.5, 0.5}, {0.501, 0.5}})
                                 : QPolygonF({{0.24, 0.52}, {0.43, 0.71}, {0.77, 0.3}}));
    painter.restore();
}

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
            paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
        } else if (element == PE_FrameLineEdit ||
                   (element == PE_Frame && widget && widget->inherits("QPlainTextEdit"))) {
            paintFieldOutline(*painter, *option, option->rect);
        } else if (element == PE_PanelButtonCommand) {
            paintButton(*painter, *option, widget && widget->property(leadingProperty).toBool());
        } else if (element != PE_IndicatorDockWidgetResizeHandle && element != PE_FrameTabBarBase &&
                   element != PE_FrameStatusBarItem) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
        if (control == CC_SpinBox || (combo && combo->editable))
            paintFieldOutline(*painter, *option, option->rect);
        else if (control == CC_Slider)
            paintFieldOutline(
                *painter, *option,
                subControlRect(control, option, SC_SliderHandle, widget).adjusted(1, 1, -1, -1));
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
    QPalette palette(pick(0xffffff, 0x363a44), pick(0xf7f8fa, 0x23262c));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x20242c, 0xe6e8ec));
        palette.setColor(QPalette::Disabled, role, pick(0x646a76, 0xa0a6b1));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1b1d22));
    palette.setColor(QPalette::AlternateBase, pick(0xf2f4f7, 0x22252b));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x383c45));
    palette.setColor(QPalette::PlaceholderText, pick(0x5c6370, 0xa9afba));
    palette.setColor(QPalette::Mid, pick(0xd5d9e0, 0x474c57));
    palette.setColor(QPalette::Midlight, pick(0xb4bac5, 0x5d6472));
    palette.setColor(QPalette::Shadow, pick(0x7c838f, 0x858c99));
    palette.setColor(QPalette::Dark, pick(0xd3dae5, 0x3a404d));
    palette.setColor(QPalette::Highlight, pick(0x2468d8, 0x326fd6));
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

QPushButton* leadingButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setProperty(leadingProperty, true);
    QPalette colours;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive})
        colours.setColor(group, QPalette::ButtonText, Qt::white);
    button->setPalette(colours);
    button->setFont(scaledFont(1.15, true));
    button->setMinimumHeight(40);
    return button;
}

QFont scaledFont(double factor, bool isBold)
{
    QFont font;
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(isBold);
    return font;
}

} // namespace cubewright
