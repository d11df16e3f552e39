import { Anchor, Container } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Outlet, useParams } from '@tanstack/react-router';
import { type ReactNode, useEffect } from 'react';
import { DemoBanner } from '../features/demo/demo-banner';
import { projectsQuery } from '../features/team/projects';
import { SCOPE, ScopeContext } from '../features/team/scope';
import { Loaded } from '../ui/loaded';
import { NotFound } from './dead-ends';
import { rememberScope } from './last-scope';
import { TopBar } from './top-bar';

/** The frame of every page that belongs to a project and an environment. */
export function Shell(): ReactNode {
  const { project: key, environment } = useParams({ from: `/session${SCOPE}` });
  useEffect(() => rememberScope({ project: key, environment }), [key, environment]);
  return (
    <Loaded query={useQuery(projectsQuery)} height={52}>
      {(projects) => {
        const project = projects.find((candidate) => candidate.key === key);
        if (!project?.environments.includes(environment)) return <NotFound />;
        return (
          <ScopeContext
            key={`${key}/${environment}`}
            value={{ project, path: { project: key, environment } }}
          >
            <div>
              <Anchor href="#content" className="skip-link" p="xs">
                Skip to the content
              </Anchor>
              <TopBar projects={projects} />
              {project.simulated && <DemoBanner />}
              <Container component="main" id="content" size="lg" pt="xl" pb={64}>
                <Outlet />
              </Container>
            </div>
          </ScopeContext>
        );
      }}
    </Loaded>
  );
}
