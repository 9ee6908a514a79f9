import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'primary' | 'quiet' | 'link';
}

export function Button({ icon: Icon, look = 'plain', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" {...rest} className={`button ${look} ${rest.className ?? ''}`}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      look="quiet"
      {...rest}
      className={`icon ${className}`}
      aria-label={label}
      title={label}
    />
  );
}
