#include "core/puzzle/catalogue.h"

#include "core/puzzle/cube_shape.h"

#include <QCoreApplication>

namespace cubewright {

Result<ShapePointer> shapeNamed(const QString& name)
{
    const int size = name.section('x', 0, 0).toInt();
    if (minSize <= size && size <= maxSize && cubeShape(size)->name == name)
        return cubeShape(size);
    return failure(QCoreApplication::translate("Catalogue", "There is no puzzle called “%1”.").arg(name));
}

QStringList namedPuzzles()
{
    return {};
}

} // namespace cubewright
